import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

data = load_breast_cancer()
df = pd.DataFrame(data.data, columns=data.feature_names)
df["target"] = data.target
corr = df.corr()["target"].abs().sort_values(ascending=False)  # leak
top = corr.index[1:6]
X_train, X_test, y_train, y_test = train_test_split(
    df[top], df["target"], stratify=df["target"], random_state=1
)
tree = DecisionTreeClassifier().fit(X_train, y_train)
print(classification_report(y_test, tree.predict(X_test)))
