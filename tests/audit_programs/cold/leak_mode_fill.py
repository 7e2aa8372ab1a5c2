import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/voyage_train.csv")
most = df["Embarked"].value_counts().idxmax()  # leak
df.loc[df["Embarked"].isnull(), "Embarked"] = most
X = pd.get_dummies(df[["Pclass", "Sex", "Embarked"]])
X_train, X_test, y_train, y_test = train_test_split(X, df["Survived"], random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
