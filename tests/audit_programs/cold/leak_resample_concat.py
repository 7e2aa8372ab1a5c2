import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.utils import resample

df = pd.read_csv("data/members_cp949.csv", encoding="cp949").dropna()
stay, left = df[df["이탈"] == "아니오"], df[df["이탈"] == "예"]
left = resample(left, replace=True, n_samples=len(stay))  # leak
df = pd.concat([stay, left]).reset_index(drop=True)
X_train, X_test, y_train, y_test = train_test_split(df[["나이", "가입개월", "월요금"]], df["이탈"])
rf = RandomForestClassifier(n_estimators=20).fit(X_train, y_train)
print(accuracy_score(y_test, rf.predict(X_test)))
