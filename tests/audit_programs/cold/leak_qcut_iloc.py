import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

df = pd.read_csv("data/voyage_train.csv")
df["FareBand"] = pd.qcut(df["Fare"], 4, labels=False)  # leak
df["Sex"] = (df["Sex"] == "female") * 1
cut = int(len(df) * 0.8)
train, valid = df.iloc[:cut], df.iloc[cut:]
cols = ["Pclass", "Sex", "FareBand"]
m = LogisticRegression().fit(train[cols], train.Survived)
print(roc_auc_score(valid.Survived, m.predict_proba(valid[cols])[:, 1]))
