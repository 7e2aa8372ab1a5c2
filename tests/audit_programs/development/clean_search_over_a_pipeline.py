from sklearn.datasets import load_breast_cancer
from sklearn.feature_selection import SelectKBest
from sklearn.metrics import accuracy_score
from sklearn.model_selection import RandomizedSearchCV, train_test_split
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

X, y = load_breast_cancer(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y)
steps = [("scale", StandardScaler()), ("pick", SelectKBest()), ("svc", SVC())]
search = RandomizedSearchCV(
    Pipeline(steps), {"pick__k": [3, 5, 9], "svc__C": [1, 9]}, n_iter=3, cv=3
)
search.fit(X_train, y_train)
print(accuracy_score(y_test, search.best_estimator_.predict(X_test)))
