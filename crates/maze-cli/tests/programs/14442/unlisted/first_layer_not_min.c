// Wrong: prints the goal's distance with the fewest walls broken, not the least of all distances.
#include <stdio.h>
char g[1001][1002];
int dist[1000][1000][11], q[11000000];
int dx[4]={-1,1,0,0}, dy[4]={0,0,-1,1};
int main(void){
    int n,m,k,head=0,tail=1;
    scanf("%d %d %d",&n,&m,&k);
    for(int i=0;i<n;i++) scanf("%s",g[i]);
    dist[0][0][0]=1;
    while(head<tail){
        int s=q[head++],b=s%11,y=s/11%1000,x=s/11000;
        for(int d=0;d<4;d++){
            int nx=x+dx[d],ny=y+dy[d];
            if(nx<0||ny<0||nx>=n||ny>=m) continue;
            int nb=b+(g[nx][ny]=='1');
            if(nb>k||dist[nx][ny][nb]) continue;
            dist[nx][ny][nb]=dist[x][y][b]+1;
            q[tail++]=nx*11000+ny*11+nb;
        }
    }
    for(int b=0;b<=k;b++) if(dist[n-1][m-1][b]){printf("%d\n",dist[n-1][m-1][b]);return 0;}
    puts("-1");
    return 0;
}
