import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_iris
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = load_iris(return_X_y=True)
X = X[:, 2:]
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = SVC().fit(X_train, y_train)
xx, yy = np.meshgrid(np.linspace(X[:, 0].min(), X[:, 0].max(), 30), np.linspace(0, 3, 30))
plt.contourf(xx, yy, model.predict(np.c_[xx.ravel(), yy.ravel()]).reshape(xx.shape))
plt.scatter(*X.T, c=model.predict(X))
print(model.score(X_test, y_test))
