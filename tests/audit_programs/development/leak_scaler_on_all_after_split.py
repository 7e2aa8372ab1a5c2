from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import MinMaxScaler

wine = load_wine()
X_train, X_test, y_train, y_test = train_test_split(wine.data, wine.target)
scaler = MinMaxScaler()
scaler.fit(wine.data)  # leak
model = KNeighborsClassifier().fit(scaler.transform(X_train), y_train)
print(model.score(scaler.transform(X_test), y_test))
