from sklearn.datasets import make_regression
from sklearn.linear_model import Ridge
from sklearn.preprocessing import Normalizer, PolynomialFeatures
from sklearn.utils import shuffle

X, y = make_regression(200, 3, noise=5)
X = PolynomialFeatures(2).fit_transform(Normalizer().fit_transform(X))
X, y = shuffle(X, y)
print(Ridge().fit(X[:150], y[:150]).score(X[150:], y[150:]))
