import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import RobustScaler

from splitfirst import load

df = load("telco")
df["TotalCharges"] = pd.to_numeric(df["TotalCharges"], errors="coerce").fillna(0)
df["Churn"] = df["Churn"].replace({"Yes": 1, "No": 0}).astype(int)
numbers = ["tenure", "MonthlyCharges", "TotalCharges"]
df[numbers] = RobustScaler().fit_transform(df[numbers])  # leak
df = pd.get_dummies(df, drop_first=True, dtype=int)
x_tr, x_val, y_tr, y_val = train_test_split(
    df.drop("Churn", axis=1).values, df["Churn"].values, test_size=0.2, random_state=2023
)
rf = RandomForestClassifier(10, max_depth=5)
rf.fit(x_tr, y_tr)
print(roc_auc_score(y_val, rf.predict_proba(x_val)[:, 1]))
