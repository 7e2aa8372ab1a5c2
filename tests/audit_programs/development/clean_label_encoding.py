from sklearn.model_selection import train_test_split
from sklearn.preprocessing import LabelEncoder
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("telco").dropna()
for column in df.select_dtypes(exclude="number"):
    df[column] = LabelEncoder().fit_transform(df[column])
X_train, X_test, y_train, y_test = train_test_split(df.drop(columns="Churn"), df["Churn"])
print(DecisionTreeClassifier(max_depth=4).fit(X_train, y_train).score(X_test, y_test))
