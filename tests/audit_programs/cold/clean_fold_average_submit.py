import lightgbm as lgb
import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold

train = pd.read_csv("data/voyage_train.csv")
test = pd.read_csv("data/voyage_test.csv")
cols = ["Pclass", "Age", "Fare", "SibSp"]
oof, pred = np.zeros(len(train)), np.zeros(len(test))
for tr, va in StratifiedKFold(3, shuffle=True).split(train, train.Survived):
    m = lgb.LGBMClassifier(n_estimators=10, verbose=-1, n_jobs=1)
    m.fit(train.loc[tr, cols], train.loc[tr, "Survived"])
    oof[va] = m.predict_proba(train.loc[va, cols])[:, 1]
    pred += m.predict_proba(test[cols])[:, 1] / 3
print(roc_auc_score(train.Survived, oof))
