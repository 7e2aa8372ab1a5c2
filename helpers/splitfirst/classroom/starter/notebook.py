# %% [markdown]
# # NAME: 카페의 품절 예측
#
# `data/cafe.csv`는 어느 카페의 120일을 지어낸 표입니다. 기온(`temperature`), 방문자 수(`visitors`), 품절 여부(`sold_out`)가 들어 있습니다. `data` 폴더를 이 노트북과 같은 폴더에 두세요.
#
# 문제마다 준비 셀을 실행하고 답을 쓴 다음 `check_form` 셀을 실행하세요. 이 셀은 답의 형식만 확인하며, 값이 맞는지는 제출한 뒤에 채점합니다.

# %% exercise="split_cafe"

# %% exercise="fill_median"

# %% exercise="why_split_first"
