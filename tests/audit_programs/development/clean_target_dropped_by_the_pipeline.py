from sklearn.compose import ColumnTransformer
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from splitfirst import load

df = load("sacramento")
model = make_pipeline(ColumnTransformer([("size", StandardScaler(), ["sqft", "beds"])]), Ridge())
print(cross_val_score(model, df, df["price"]))
