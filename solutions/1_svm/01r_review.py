# %% [markdown]
# 어느 부동산 중개 회사는 주소가 새크라멘토인 집을 본점이, 나머지를 지점이 맡습니다. 그런데 새로 들어오는 매물에는 도시 이름이 없고 좌표만 있습니다. 지난 거래에서 배워 매물을 자동으로 나누어 줄 수 있을까요?
#
# 복습에는 따라 할 예제가 없고, 문제가 방법을 알려 주지도 않습니다. [[00b]]와, [[01]]의 6절까지 배운 것으로 모두 풀 수 있습니다. 수식은 필요 없고 40분쯤 걸립니다. 막히면 힌트보다 먼저 그 강의의 정리를 다시 읽어 보세요.
#
# 표는 새크라멘토 일대의 실제 주택 거래이고, 회사와 두 사무소는 지어낸 것입니다. 훈련, 검증, 테스트 데이터는 미리 나누어 두었습니다.
#
# | 열 | 뜻 |
# |:--|:--|
# | `longitude`, `latitude` | 경도, 위도 (도) |
# | `sqft` | 면적 (제곱피트) |
# | `price` | 가격 (달러) |
# | `office` | 맡은 사무소. `본점` 또는 `지점` |

# %%
from splitfirst import setup
from splitfirst.datasets.office_listings import office_sides
from splitfirst.figures.lesson01r import (
    plot_four_candidates,
    plot_office_map,
    plot_office_regions,
    plot_unnamed_margins,
)

setup()
office_sides()[0].head()

# %% [markdown]
# ## 1. 표와 지도

# %%
plot_office_map()

# %% exercise="office_large_share"

# %% [markdown]
# ## 2. 동료의 첫 시도
#
# 동료가 집 60채로 `C`만 다른 모델 셋을 만들었는데, 어느 그림이 어느 `C`의 것인지 적어 두지 않았습니다.

# %%
plot_unnamed_margins()

# %% exercise="office_order_of_c"

# %% exercise="office_spare_houses"

# %% exercise="office_better_boundary"

# %%
plot_office_regions()

# %% [markdown]
# 하이퍼파라미터를 아무리 바꿔도 나아지지 않을 때는 모델이 그릴 수 있는 모양부터 의심합니다. 지도를 먼저 그려 본 보람이 여기에 있습니다.
#
# ## 3. 더 나은 모델을 찾아서

# %%
plot_four_candidates()

# %% exercise="office_next_candidates"

# %% exercise="office_with_price"

# %% [markdown]
# 특성을 더한다고 늘 나아지지는 않습니다. 숫자가 큰 열 하나가 쓸모 있던 열들을 가려 버릴 수 있으니, 열을 더할 때마다 검증 점수를 다시 봅니다.
#
# ## 4. 보고하기

# %% exercise="office_final_report"

# %% exercise="office_misrouted"

# %% exercise="office_one_house_ahead"

# %% [markdown]
# 사무소가 정해지자 이번에는 가격을 어림해 달라는 부탁이 들어왔습니다.

# %% exercise="office_price_guess"

# %% [markdown]
# ## 정리
#
# 좌표만으로도 매물의 열에 아홉쯤은 제 사무소로 보낼 수 있었습니다. 막혔던 문제가 있다면 아래의 절로 돌아가세요.
#
# | 연습 | 스스로 떠올려야 했던 것 | 다시 볼 곳 |
# |:--|:--|:--|
# | 1, 8 | 조건으로 거른 뒤에 센다 | 00b의 5절 |
# | 2, 3 | 경계는 서포트 벡터가, 마진의 폭은 `C`가 정한다 | 01강의 2절과 3절 |
# | 4 | 둘러싸인 무리에는 구부러지는 경계가 필요하다 | 01강의 4절 |
# | 5, 7, 9 | 검증 데이터로 고르고, 작은 차이는 믿지 않는다 | 01강의 5절 |
# | 6 | 거리를 재는 모델에는 스케일을 맞춘 표를 넣는다 | 01강의 6절 |
# | 10 | 타깃이 수량이면 회귀다 | 00b의 7절 |
#
# 지금까지는 나누어 둔 표를 받았습니다. 다음 강의 [[02]]에서는 직접 나눕니다.
