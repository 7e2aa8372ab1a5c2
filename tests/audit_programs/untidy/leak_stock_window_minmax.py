# 주가 예측 (LSTM 대신 MLP 로)
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.preprocessing import MinMaxScaler
from sklearn.neural_network import MLPRegressor
import warnings

warnings.filterwarnings("ignore")

rs = np.random.RandomState(5)
stock = pd.DataFrame({"Date": pd.bdate_range("2021-01-04", periods=420)})
stock["Close"] = (60000 * np.exp(np.cumsum(rs.normal(0.001, 0.012, 420)))).round(-1)
stock["Volume"] = rs.randint(800, 3000, 420) * 1000
stock["Year"] = stock.Date.dt.year
print(stock.groupby("Year").Close.agg(["min", "max"]))

scaler = MinMaxScaler()
scale_cols = ["Close", "Volume"]
scaled = scaler.fit_transform(stock[scale_cols])  # leak
df = pd.DataFrame(scaled, columns=scale_cols)

TEST_SIZE = 90
WINDOW = 10
train = df[:-TEST_SIZE]
test = df[-TEST_SIZE:]


def make_dataset(data, window):
    feature_list, label_list = [], []
    for i in range(len(data) - window):
        feature_list.append(np.array(data.iloc[i : i + window]).ravel())
        label_list.append(data["Close"].iloc[i + window])
    return np.array(feature_list), np.array(label_list)


x_train, y_train = make_dataset(train, WINDOW)
x_test, y_test = make_dataset(test, WINDOW)
print(x_train.shape, x_test.shape)

net = MLPRegressor((16,), solver="lbfgs", max_iter=60, random_state=0)
net.fit(x_train, y_train)
pred = net.predict(x_test)
print("MSE", np.mean((pred - y_test) ** 2))
plt.plot(y_test, label="actual")
plt.plot(pred, label="prediction")
plt.legend()
plt.show()
