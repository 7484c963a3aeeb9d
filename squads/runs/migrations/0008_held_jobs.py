from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('runs', '0007_own_keys'),
    ]

    operations = [
        migrations.AddIndex(
            model_name='run',
            index=models.Index(condition=models.Q(('lease_token__isnull', False)), fields=['lease_token'], name='run_held'),
        ),
        migrations.AddIndex(
            model_name='solo',
            index=models.Index(condition=models.Q(('lease_token__isnull', False)), fields=['lease_token'], name='solo_held'),
        ),
    ]
