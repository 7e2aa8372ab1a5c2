import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

df = pd.read_csv("data/voyage_train.csv")
print(f"생존율 {df.Survived.mean():.1%}")
df["Sex"] = df["Sex"].astype("category").cat.codes
X_train, X_test, y_train, y_test = train_test_split(
    df[["Pclass", "Sex"]].to_numpy(), df.Survived.to_numpy()
)
for model in [LogisticRegression(), DecisionTreeClassifier()]:
    model.fit(X_train, y_train)
    print(type(model).__name__, accuracy_score(y_test, model.predict(X_test)))
