# The default tracker. Every other setting has its default in CsilConfig or DialogueTrainingArguments.
model_type: csil
model: csil-base
