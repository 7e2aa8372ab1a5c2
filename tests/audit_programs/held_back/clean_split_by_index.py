import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("credit").set_index(pd.Index([f"c{i}" for i in range(4454)]))
train_ids, test_ids = train_test_split(df.index, test_size=0.25)
numbers = df.select_dtypes("number")
imputer = SimpleImputer(strategy="median").fit(numbers.loc[train_ids])
filled = pd.DataFrame(imputer.transform(numbers), index=df.index, columns=numbers.columns)
tree = DecisionTreeClassifier(max_depth=3).fit(filled.loc[train_ids], df.loc[train_ids, "Status"])
print(tree.score(filled.loc[test_ids], df.loc[test_ids, "Status"]))
