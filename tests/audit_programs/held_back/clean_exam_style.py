import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("telco")
df = df.dropna().reset_index(drop=True)
sns.countplot(data=df, x="Contract")
plt.show()
df["Churn"] = df["Churn"].map({"Yes": 1, "No": 0})
df = pd.get_dummies(data=df, columns=df.select_dtypes(exclude="number").columns.tolist())
X_train, X_valid, y_train, y_valid = train_test_split(
    df.drop("Churn", axis=1).values, df["Churn"].values, stratify=df["Churn"]
)
scaler = MinMaxScaler()
X_train = scaler.fit_transform(X_train)
X_valid = scaler.transform(X_valid)
tree = DecisionTreeClassifier(max_depth=5).fit(X_train, y_train)
print(roc_auc_score(y_valid, tree.predict_proba(X_valid)[:, 1]))
