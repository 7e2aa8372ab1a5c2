from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("attrition")
fewest = df["Attrition"].value_counts().min()
df = df.groupby("Attrition").sample(fewest)
X_train, X_test, y_train, y_test = train_test_split(df[["Age", "DailyRate"]], df["Attrition"])
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
