import pandas as pd
import numpy as np
import seaborn as sns
import matplotlib.pyplot as plt
from splitfirst import data_path
from sklearn.model_selection import train_test_split
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression

apt = pd.read_csv(data_path("sacramento")).drop_duplicates()
apt = apt.rename(columns={"price": "거래가", "sqft": "면적", "beds": "방", "baths": "욕실"})
apt["평"] = apt["면적"] / 35.58


def 실험(cols, 제목):
    a, b, c, d = train_test_split(apt[cols], apt["거래가"], random_state=2023)
    for m in [LinearRegression(), RandomForestRegressor(10, random_state=0)]:
        m.fit(a, c)
        print(f"[{제목}] {m.__class__.__name__}: {m.score(b, d):.3f}")
    return m


cols = ["평", "방", "욕실"]
실험(cols, "기본")

# 위치 정보
cols += ["latitude", "longitude"]
apt["도심거리"] = np.hypot(apt.latitude - 38.58, apt.longitude + 121.49)
cols.append("도심거리")
실험(cols, "위치")

# 동네 시세
시세 = apt.groupby("zip")["거래가"].median().rename("동네시세").reset_index()  # leak
apt = apt.merge(시세, on="zip", how="left")
cols.append("동네시세")
실험(cols, "시세")

# 부동산은 역시 평당가
apt["평당가"] = apt["거래가"] / apt["평"]  # leak
cols.append("평당가")
best = 실험(cols, "평당가")

sns.barplot(x=best.feature_importances_, y=cols)
plt.title("변수 중요도")
plt.savefig("결과/그림/importance.png", dpi=100)
