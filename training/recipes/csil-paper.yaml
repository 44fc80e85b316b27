# CSIL as its paper describes it. Where the paper is silent, this follows STAR (Ye et al. 2021), which it builds on.
model_type: csil
encoder: google-bert/bert-base-uncased

scorer: match
passes: 2
alpha: 0.6
gamma: 0.06
persistence: 0
average_passes: false
settled: 1
keep_unlike_apart: false
train_all_passes: false
window: 512  # the whole history, as far as max_tokens allows
max_tokens: 512
attention_heads: 4
dropout: 0.1

learning_rate: 5e-5
head_learning_rate: 5e-5
warmup_steps: 0.1
per_device_train_batch_size: 8
num_train_epochs: 12
eval_strategy: epoch
freeze_word_embeddings: false
word_dropout: 0.1
augmentation: 0
