import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

df = pd.read_csv("data/members_cp949.csv", encoding="cp949")
cities = pd.DataFrame(
    {
        "지역": ["서울", "부산", "대구", "광주", "대전", "인천"],
        "인구": [940, 330, 237, 142, 144, 300],
    }
)
df = df.merge(cities, on="지역", how="left")
train, test = train_test_split(df, random_state=5)
fee = train.groupby("지역")["월요금"].mean().rename("지역평균").reset_index()
train, test = train.merge(fee, on="지역"), test.merge(fee, on="지역")
cols = ["가입개월", "인구", "지역평균"]
print(
    DecisionTreeClassifier(max_depth=3)
    .fit(train[cols], train["이탈"])
    .score(test[cols], test["이탈"])
)
