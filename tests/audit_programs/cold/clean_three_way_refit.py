import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import splitfirst

df = splitfirst.load("penguins").dropna().drop_duplicates()
X, y = df[["bill_length_mm", "bill_depth_mm", "body_mass_g"]], df["species"]
X_rest, X_test, y_rest, y_test = train_test_split(X, y, random_state=0)
X_train, X_val, y_train, y_val = train_test_split(X_rest, y_rest, random_state=0)
scores = {
    k: make_pipeline(StandardScaler(), KNeighborsClassifier(k))
    .fit(X_train, y_train)
    .score(X_val, y_val)
    for k in (1, 5)
}
model = make_pipeline(StandardScaler(), KNeighborsClassifier(max(scores, key=scores.get)))
print(model.fit(X_rest, y_rest).score(X_test, y_test))
model.fit(X, y)
print(model.predict(pd.DataFrame([[45, 15, 5000]], columns=X.columns)))
