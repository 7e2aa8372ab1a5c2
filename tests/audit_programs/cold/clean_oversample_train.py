import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/members_cp949.csv", encoding="cp949").dropna()
train, test = train_test_split(df, stratify=df["이탈"])
stay, left = train[train["이탈"] == "아니오"], train[train["이탈"] == "예"]
train = pd.concat([stay, left.sample(len(stay), replace=True)]).sample(frac=1)
cols = ["나이", "가입개월", "월요금"]
rf = RandomForestClassifier(n_estimators=20).fit(train[cols], train["이탈"])
print(accuracy_score(test["이탈"], rf.predict(test[cols])))
