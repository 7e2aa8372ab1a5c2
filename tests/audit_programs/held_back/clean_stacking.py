import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier

X, y = load_breast_cancer(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y)
members = [DecisionTreeClassifier(max_depth=3), KNeighborsClassifier()]
out_of_fold = np.column_stack([cross_val_predict(m, X_train, y_train, cv=3) for m in members])
on_test = np.column_stack([m.fit(X_train, y_train).predict(X_test) for m in members])
print(LogisticRegression().fit(out_of_fold, y_train).score(on_test, y_test))
