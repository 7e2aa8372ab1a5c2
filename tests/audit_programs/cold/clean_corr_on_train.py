from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression

df = load_diabetes(as_frame=True).frame
print(df.corr()["target"].sort_values())
train = df.sample(frac=0.75, random_state=1)
test = df.drop(train.index)
top = train.corr()["target"].abs().drop("target").nlargest(4).index
lr = LinearRegression().fit(train[top], train["target"])
print(lr.score(train[top], train["target"]), lr.score(test[top], test["target"]))
