import numpy as np
import pandas as pd

from splitfirst import load
from splitfirst.datasets import house_steps
from splitfirst.exercises.lesson11 import course_model

houses, new_houses = house_steps.features()
model = course_model().fit(houses, house_steps.log_price())
prices = np.expm1(model.predict(new_houses))
submission = pd.DataFrame({"Id": load("house_prices_test")["Id"], "SalePrice": prices})
submission.to_csv("submission.csv", index=False)
