from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

X, y = load_diabetes(return_X_y=True)
X = PolynomialFeatures(2, include_bias=False).fit_transform(X[:, :4])
X_train, X_test, y_train, y_test = train_test_split(X, y)
ys = StandardScaler().fit(y_train.reshape(-1, 1))
m = Ridge().fit(X_train, ys.transform(y_train.reshape(-1, 1)))
print(r2_score(y_test, ys.inverse_transform(m.predict(X_test).reshape(-1, 1))))
