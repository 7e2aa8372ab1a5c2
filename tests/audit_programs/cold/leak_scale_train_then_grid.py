from sklearn.datasets import load_breast_cancer
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.tree import DecisionTreeClassifier

X, y = load_breast_cancer(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
select = SelectKBest(k=5).fit(X_train, y_train)  # leak
grid = GridSearchCV(DecisionTreeClassifier(), {"max_depth": [2, 4]}, cv=3)
grid.fit(select.transform(X_train), y_train)
print("교차 검증 점수", grid.best_score_)
