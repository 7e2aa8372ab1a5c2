from sklearn.linear_model import Lasso
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

from splitfirst import load


def standardise(table):
    return table.apply(lambda column: (column - column.mean()) / column.std())  # leak


df = load("concrete")
y = df["compressive_strength"]
X = df.drop(columns=y.name)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=200)
model = Lasso(0.1).fit(standardise(X_train), y_train)
print(mean_squared_error(y_test, model.predict(standardise(X_test))))
