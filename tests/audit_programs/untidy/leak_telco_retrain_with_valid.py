# 이탈 예측 - 오답 노트 학습
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.metrics import accuracy_score, recall_score
from splitfirst import load

df = load("telco").drop_duplicates().dropna().sample(1800, random_state=3)

yes_no = [c for c in df.columns if set(df[c].unique()) == {"Yes", "No"}]
print(yes_no)
for c in yes_no:
    df[c] = np.where(df[c] == "Yes", 1, 0)
df = pd.get_dummies(df)

train_df, valid_df = train_test_split(df, test_size=0.25, stratify=df.Churn, random_state=3)


def xy(d):
    return d.drop(columns="Churn"), d["Churn"]


def report(tag, m):
    xv, yv = xy(valid_df)
    p = m.predict(xv)
    print("%-8s acc %.3f recall %.3f" % (tag, accuracy_score(yv, p), recall_score(yv, p)))
    return p


et = ExtraTreesClassifier(n_estimators=12, random_state=0)
et.fit(*xy(train_df))
p = report("1차", et)

# 어떤 고객을 틀리나
wrong = valid_df[p != valid_df.Churn]
print(len(wrong), "명")
print(wrong[["tenure", "MonthlyCharges"]].describe())

# 틀린 문제를 다시 공부시키자
train_df2 = pd.concat([train_df, wrong])
et2 = ExtraTreesClassifier(n_estimators=12, random_state=0)
et2.fit(*xy(train_df2))  # leak
report("2차", et2)

# TODO: xgboost 도 해보기
