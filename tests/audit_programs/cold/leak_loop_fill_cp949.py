import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/members_cp949.csv", encoding="cp949")
# 결측치 처리
for col in df.select_dtypes("number").columns:
    df.fillna({col: df[col].median()}, inplace=True)  # leak
df = pd.get_dummies(df, columns=["지역"])
X = df.drop(["고객번호", "이탈"], axis=1).values
y = (df["이탈"] == "예").values
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3)
rf = RandomForestClassifier(n_estimators=20).fit(X_train, y_train)
print("정확도:", rf.score(X_test, y_test))
