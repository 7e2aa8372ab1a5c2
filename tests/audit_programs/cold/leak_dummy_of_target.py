import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

df = pd.read_csv("data/members_cp949.csv", encoding="cp949").dropna()
df = pd.get_dummies(df)
X = df.drop(columns=["고객번호", "이탈_예"])  # leak
y = df["이탈_예"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(DecisionTreeClassifier().fit(X_train, y_train).score(X_test, y_test))
