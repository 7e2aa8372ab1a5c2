import numpy as np
from sklearn.datasets import make_regression
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

X, y = make_regression(n_samples=200, n_features=20, n_informative=4, noise=20, random_state=0)
rf = RandomForestRegressor(n_estimators=10).fit(X, y)  # leak
best = np.argsort(rf.feature_importances_)[::-1][:4]
print(cross_val_score(LinearRegression(), X[:, best], y, cv=5).mean())
