import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

X, y = load_diabetes(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y.reshape(-1, 1))
target_scaler = StandardScaler().fit(y_train)
model = LinearRegression().fit(X_train, target_scaler.transform(y_train))
predictions = target_scaler.inverse_transform(model.predict(X_test))
residuals = y_test - predictions
print(residuals.mean(), np.percentile(residuals, 90), y_test.std())
