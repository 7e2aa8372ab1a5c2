@echo off
rem Double-click to start the course on Windows. It only finds Python; run.py does the rest.
chcp 65001 >nul
pushd "%~dp0"
if not exist run.py (
    echo ZIP 파일의 압축을 먼저 푼 다음, 풀린 폴더에서 start.bat을 실행해 주세요.
    goto wait
)
rem TensorFlow lags behind the newest Python, so a version that it supports comes first.
rem A bare "python" may be only a shortcut to the Store, so each one is tried.
for %%P in ("py -3.13" "py -3.12" "py -3.11" "py -3" "python") do (
    call %%~P -c "import sys" >nul 2>nul && set "PYTHON=%%~P" && goto run
)
echo Python을 찾지 못했습니다. https://www.python.org/downloads/ 에서 Python 3.13을 설치해 주세요.
goto wait

:run
%PYTHON% run.py %*
if not errorlevel 1 exit /b 0

:wait
pause
exit /b 2
