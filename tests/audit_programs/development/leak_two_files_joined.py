import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

from splitfirst import data_path

train = pd.read_csv(data_path("house_prices_train"))
test = pd.read_csv(data_path("house_prices_test"))
y = np.log1p(train.pop("SalePrice"))
both = pd.concat([train, test]).drop(columns="Id")
both = pd.get_dummies(both)
both = both.fillna(both.mean())  # leak
model = Ridge().fit(both[: len(train)], y)
pd.DataFrame({"Id": test["Id"], "SalePrice": model.predict(both[len(train) :])}).to_csv("out.csv")
