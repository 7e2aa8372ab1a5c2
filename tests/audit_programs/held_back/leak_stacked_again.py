import numpy as np
from sklearn.datasets import load_wine
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=7)
everything = np.vstack((X_train, X_test))
reduced = PCA(3).fit_transform(everything)  # leak
X_train, X_test = reduced[: len(X_train)], reduced[len(X_train) :]
print(DecisionTreeClassifier().fit(X_train, y_train).score(X_test, y_test))
