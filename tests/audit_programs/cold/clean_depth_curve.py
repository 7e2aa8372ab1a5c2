import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_iris
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

iris = load_iris()
X_train, X_test, y_train, y_test = train_test_split(iris.data[:, 2:], iris.target, test_size=0.3)
tree = DecisionTreeClassifier(max_depth=3).fit(X_train, y_train)
print("훈련", tree.score(X_train, y_train), "테스트", tree.score(X_test, y_test))
# 결정 경계
xx, yy = np.meshgrid(
    np.linspace(iris.data[:, 2].min(), iris.data[:, 2].max(), 30), np.linspace(0, 3, 30)
)
plt.contourf(xx, yy, tree.predict(np.c_[xx.ravel(), yy.ravel()]).reshape(xx.shape))
plt.show()
