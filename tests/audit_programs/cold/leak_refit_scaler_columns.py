from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

import splitfirst

df = splitfirst.load("penguins").dropna()
cols = ["bill_length_mm", "body_mass_g"]
train = df.sample(frac=0.8)
test = df.drop(train.index)
scaler = MinMaxScaler()
train[cols] = scaler.fit_transform(train[cols])
test[cols] = scaler.fit_transform(test[cols])  # leak
print(SVC().fit(train[cols], train["species"]).score(test[cols], test["species"]))
