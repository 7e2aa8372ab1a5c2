import numpy as np
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from splitfirst import load

df = load("sacramento")
df["appraisal"] = df["price"] * np.random.default_rng(0).normal(1, 0.03, len(df))  # leak
X_train, X_test, y_train, y_test = train_test_split(df[["sqft", "beds", "appraisal"]], df["price"])
model = make_pipeline(StandardScaler(), Ridge())
model.fit(X_train, y_train)
print(r2_score(y_test, model.predict(X_test)))
