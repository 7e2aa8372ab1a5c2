from splitfirst.cli import main

main()
