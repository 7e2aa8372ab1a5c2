from sklearn.datasets import load_wine
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

X, y = load_wine(return_X_y=True, as_frame=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
scaler = StandardScaler()
X_train = scaler.fit_transform(X_train)  # leak
search = GridSearchCV(SVC(), {"C": [0.1, 1]}, cv=3).fit(X_train, y_train)
print(search.score(scaler.transform(X_test), y_test))
