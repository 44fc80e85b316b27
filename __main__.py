from turnstate.apps.cli import main

main()
