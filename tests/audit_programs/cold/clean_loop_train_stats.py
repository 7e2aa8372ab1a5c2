import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/members_cp949.csv", encoding="cp949")
print(df.describe(), df.isnull().mean())
df = pd.get_dummies(df, columns=["지역"], drop_first=True)
X = df.drop(["고객번호", "이탈"], axis=1)
y = df["이탈"].map({"예": 1, "아니오": 0})
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y)
for col in ["나이", "월요금"]:
    median = X_train[col].median()
    X_train.fillna({col: median}, inplace=True)
    X_test.fillna({col: median}, inplace=True)
rf = RandomForestClassifier(n_estimators=20).fit(X_train.values, y_train.values)
print("훈련", rf.score(X_train.values, y_train), "테스트", rf.score(X_test.values, y_test))
