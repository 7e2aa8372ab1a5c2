# 스태킹 앙상블 (CV 기반) 직접 구현
import numpy as np
import pandas as pd
from sklearn.model_selection import KFold, train_test_split
from sklearn.ensemble import RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from splitfirst import load

t = load("telco").drop_duplicates().iloc[:1800].copy()
t["TotalCharges"] = t["TotalCharges"].fillna(t["tenure"] * t["MonthlyCharges"])
svc = ["OnlineSecurity", "OnlineBackup", "DeviceProtection", "TechSupport"]
t["n_service"] = (t[svc] == "Yes").sum(axis=1)
label = t.Churn.eq("Yes").to_numpy().astype(int)
feat = pd.get_dummies(t.drop(columns="Churn")).to_numpy(float)
X_train, X_test, y_train, y_test = train_test_split(feat, label, test_size=0.2, random_state=0)


def get_stacking_base_datasets(model, X_n, y_n, X_test_n, n_folds):
    kf = KFold(n_splits=n_folds)
    train_fold_pred = np.zeros((X_n.shape[0], 1))
    test_pred = np.zeros((X_test_n.shape[0], n_folds))
    print(model.__class__.__name__, "시작")
    for k, (ti, vi) in enumerate(kf.split(X_n)):
        model.fit(X_n[ti], y_n[ti])
        train_fold_pred[vi, 0] = model.predict_proba(X_n[vi])[:, 1]
        test_pred[:, k] = model.predict_proba(X_test_n)[:, 1]
    return train_fold_pred, np.mean(test_pred, axis=1).reshape(-1, 1)


bases = [
    RandomForestClassifier(8, max_depth=5, random_state=0),
    DecisionTreeClassifier(max_depth=3),
    GaussianNB(),
]
outs = [get_stacking_base_datasets(m, X_train, y_train, X_test, 3) for m in bases]
S_train = np.concatenate([o[0] for o in outs], axis=1)
S_test = np.concatenate([o[1] for o in outs], axis=1)
print(S_train.shape, S_test.shape)

meta = LogisticRegression()
meta.fit(S_train, y_train)
for i in range(3):
    print("base", i, roc_auc_score(y_test, S_test[:, i]))
print("meta", roc_auc_score(y_test, meta.predict_proba(S_test)[:, 1]))
