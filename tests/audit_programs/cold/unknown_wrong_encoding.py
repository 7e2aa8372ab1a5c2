import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/members_cp949.csv")
X_train, X_test, y_train, y_test = train_test_split(df[["가입개월"]], df["이탈"])
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
