import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

from splitfirst import load

train, test = load("house_prices_train"), load("house_prices_test")
y = np.log1p(train.pop("SalePrice"))
both = pd.get_dummies(pd.concat([train, test], ignore_index=True).drop(columns="Id"))
X, X_new = both.iloc[: len(train)], both.iloc[len(train) :]
medians = X.median()
print(Ridge().fit(X.fillna(medians), y).predict(X_new.fillna(medians))[:3])
