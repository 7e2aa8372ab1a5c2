from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from splitfirst import load

df = load("credit")
X, y = df.drop(columns="Status"), df["Status"]
numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
words = OneHotEncoder(handle_unknown="ignore")
prepare = ColumnTransformer([("n", numbers, ["Income", "Age"]), ("w", words, ["Home", "Job"])])
model = make_pipeline(prepare, LogisticRegression())
print(cross_val_score(model, X, y, cv=StratifiedKFold(3, shuffle=True)))
model.fit(X, y)
print(model.score(X, y), model.predict(X.head()))
