# Qubole does not document whether a bootstrap may have comments or `source`, so this has neither.
instructions: |-
  Paste this into Qubole's Hive bootstrap, for the account or for one user.
  Qubole Support must first have allowed ADD JAR of custom jars for the account.
---
{{add_jars}}
{{create_functions}}
