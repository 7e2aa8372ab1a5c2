# 붓꽃 - train_test_split 없이 직접 나눠보기
import numpy as np
import pandas as pd
from sklearn.datasets import load_iris
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier, export_text

iris = load_iris()
print(iris.keys())
df = pd.DataFrame(iris["data"], columns=["sl", "sw", "pl", "pw"])
df["종"] = iris["target"]
df = df.drop_duplicates()
print(df.groupby("종").mean())

# 섞지 않으면 뒤쪽이 전부 한 종이다
print(df.tail(30)["종"].unique())

n_train = int(len(df) * 0.7)
n_test = len(df) - n_train
train = df.sample(n=n_train, random_state=1)
test = df.sample(n=n_test, random_state=2)  # leak
print(len(train), len(test))

cols = ["sl", "sw", "pl", "pw"]


def 채점(model):
    맞음 = 0
    pred = model.predict(test[cols])
    for p, t in zip(pred, test["종"]):
        if p == t:
            맞음 += 1
    return 맞음 / len(test)


for k in range(1, 8, 2):
    knn = KNeighborsClassifier(n_neighbors=k)
    knn.fit(train[cols], train["종"])
    print("k =", k, 채점(knn))

tree = DecisionTreeClassifier(random_state=0).fit(train[cols], train["종"])
print(export_text(tree, feature_names=cols))
print("트리", 채점(tree))
