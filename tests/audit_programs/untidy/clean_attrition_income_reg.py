# 월급 예측 (직급이 거의 다 설명함)
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from splitfirst import load
from sklearn.linear_model import LassoCV, LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.feature_extraction import DictVectorizer

hr = load("attrition").head(1100).copy()
print(hr.corr(numeric_only=True).MonthlyIncome.nlargest(4))  # JobLevel 0.95
hr.boxplot("MonthlyIncome", by="JobLevel")

# 보고서용 표
hr["연봉"] = hr.MonthlyIncome * 12
print(hr.pivot_table("연봉", "Department", "Gender").round())
del hr["연봉"]

hr["level2"] = hr.JobLevel**2
hr["입사나이"] = hr.Age - hr.YearsAtCompany
hr["MonthlyIncome"] = np.log(hr["MonthlyIncome"])

full_train, test = train_test_split(hr, test_size=0.2, random_state=1)
train, val = train_test_split(full_train, test_size=0.25, random_state=1)
cols = ["JobLevel", "level2", "TotalWorkingYears", "입사나이", "JobRole", "Department"]


def fit(df):
    dv = DictVectorizer(sparse=False)
    X = dv.fit_transform(df[cols].to_dict("records"))
    return dv, LinearRegression().fit(X, df.MonthlyIncome)


def rmse(df, dv, m):
    p = m.predict(dv.transform(df[cols].to_dict("records")))
    return float(np.sqrt(((p - df.MonthlyIncome) ** 2).mean()))


dv, m = fit(train)
print("val", rmse(val, dv, m))

# train+val 합쳐서 마지막 평가
dv, m = fit(pd.concat([train, val]))
print("test", rmse(test, dv, m))

# 배포용
dv, m = fit(hr)
print(dict(zip(dv.feature_names_, m.coef_.round(3))))
